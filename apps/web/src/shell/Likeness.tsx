import { use, type ReactNode } from 'react';
import { usePicture } from './pictures.ts';
import { TableContext } from './table.ts';

interface LikenessProps {
  /** A character or a token. */
  readonly of: string | undefined;
  readonly draw: (url: string) => ReactNode;
  /** What shows without a portrait, or until it has loaded. */
  readonly children?: ReactNode;
}

/** Covers and the home page draw tokens too, and are at no table. */
export function Likeness({ of = '', ...rest }: LikenessProps): ReactNode {
  const picture = use(TableContext)?.snapshot.table.portraits[of];
  return picture ? <Loaded picture={picture} {...rest} /> : rest.children;
}

function Loaded({ picture, draw, children }: Omit<LikenessProps, 'of'> & { picture: string }): ReactNode {
  const url = usePicture(picture);
  return url ? draw(url) : children;
}

/** For inside an SVG token that is centred on the origin. */
export function TokenLikeness({
  radius,
  ...rest
}: Omit<LikenessProps, 'draw'> & { radius: number }): ReactNode {
  const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
  return (
    <Likeness
      {...rest}
      draw={(url) => <image href={url} {...box} preserveAspectRatio="xMidYMid slice" className="likeness" />}
    />
  );
}
