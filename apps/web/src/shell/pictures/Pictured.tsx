import { use, type ReactNode } from 'react';
import { usePicture } from './pictures.ts';
import { TableContext } from '../table/table.ts';

export interface LikenessProps {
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
