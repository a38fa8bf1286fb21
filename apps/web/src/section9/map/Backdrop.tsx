import type { Backdrop } from '@stakeout/engine/table';
import { Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { BACKDROP_WIDTH } from '../../catalog.baked.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { PictureButton } from '../../shell/pictures/PictureButton.tsx';
import { usePicture } from '../../shell/pictures/pictures.ts';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { useScene } from '../scene.ts';

const STEP = 50;

type Placed = Backdrop & { readonly height: number };

/** A replay may be of another map than the one that is on the table. */
export function useBackdrop(): Placed | undefined {
  const [{ backdrop }, { world }] = [useTable().snapshot.table, useScene()];
  return backdrop?.map === world.title
    ? { ...backdrop, height: Math.round((backdrop.width * backdrop.picture.height) / backdrop.picture.width) }
    : undefined;
}

/** The floors go in front of it, and let it show through. */
export function WithBackdrop({ children }: { children: ReactNode }): ReactNode {
  const backdrop = useBackdrop();
  const url = usePicture(backdrop?.picture.id);
  if (!backdrop || !url) return children;
  return (
    <g className="over-picture">
      <image href={url} width={backdrop.width} height={backdrop.height} data-testid="backdrop" />
      {children}
    </g>
  );
}

function allowed(width: number): number {
  return Math.min(BACKDROP_WIDTH.max, Math.max(BACKDROP_WIDTH.min, Math.round(width)));
}

export function BackdropButton({ mapWidth }: { mapWidth: number }): ReactNode {
  const [{ send, openReplay }, { world, isGm }, backdrop] = [useTable(), useScene(), useBackdrop()];
  if (!isGm || !openReplay) return null;
  const map = world.title;
  const hidden = Object.values(world.zones).filter((zone) => zone.hidden);
  const resize = (width: number) => (): void =>
    void send({ type: 'size-backdrop', map, width: allowed(width) });
  return (
    <Sheet title="Map picture" className="icon-btn" label={<Image size={16} />}>
      <p className="muted">
        It lies behind {map}, from the top left corner, and the players see it whenever that map is on the
        table. Edit the map to drag the zones into place over it.
      </p>
      <Warning title="The players see all of it">
        A hidden zone that is drawn on the picture will show.
        {hidden.length > 0 && ` Hidden now: ${hidden.map(({ name }) => name).join(', ')}.`}
      </Warning>
      <PictureButton
        label={backdrop ? 'Change the picture' : 'Choose a picture'}
        use="picture"
        onUpload={(picture) => void send({ type: 'set-backdrop', map, picture, width: allowed(mapWidth) })}
      />
      {backdrop && (
        <div className="row wrap">
          <button className="btn grow" onClick={resize(backdrop.width - STEP)}>
            Smaller
          </button>
          <button className="btn grow" onClick={resize(backdrop.width + STEP)}>
            Larger
          </button>
          <button className="btn grow danger" onClick={() => void send({ type: 'clear-backdrop', map })}>
            Remove
          </button>
        </div>
      )}
    </Sheet>
  );
}
