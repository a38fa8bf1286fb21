import { mayActFor } from '@stakeout/engine/table';
import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { Likeness, type LikenessProps } from './Pictured.tsx';
import { PictureButton } from './PictureButton.tsx';
import type { Named } from '../table/Settings.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useTable } from '../table/table.ts';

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

/** Opens a sheet for setting the portrait, for those who may. It is a badge on the corner of `children`. */
export function PortraitButton({
  character,
  children,
}: {
  character: Named;
  children: ReactNode;
}): ReactNode {
  const { snapshot, me, send, openReplay } = useTable();
  const { id, name } = character;
  const holder = snapshot.table.control[id];
  const maySet =
    me.role === 'gm' ||
    (holder !== undefined && mayActFor(me.id, me, holder, (seat) => snapshot.seats[seat]?.online ?? false));
  if (!maySet || !openReplay) return children;
  return (
    <Sheet
      title={`${name}’s portrait`}
      className="portrait-button"
      label={
        <>
          {children}
          <Camera size={14} />
        </>
      }
    >
      <p className="muted">
        It shows on the token and the sheet, to whoever can see {name}. A square works best.
      </p>
      <Likeness of={id} draw={(url) => <img className="portrait preview" src={url} alt={name} />} />
      <PictureButton
        label="Choose a picture"
        use="portrait"
        onUpload={(picture) => void send({ type: 'set-portrait', of: id, picture })}
      />
      {id in snapshot.table.portraits && (
        <button className="btn" onClick={() => void send({ type: 'set-portrait', of: id, picture: null })}>
          Remove the portrait
        </button>
      )}
    </Sheet>
  );
}
