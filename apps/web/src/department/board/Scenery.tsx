import { seededRandom } from '@stakeout/rules/core';
import type { Terrain } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { Fragment, memo, type ReactNode } from 'react';
import type { Setting } from '../finales/look.ts';
import { drawBuilding } from './buildings.tsx';
import { drawClub } from './scenery/club.tsx';
import { boxPath, GlowDefinitions, inCm } from './scenery/drawing.tsx';
import { drawLines, DrawnGround } from './scenery/drawn.tsx';
import { drawLab } from './scenery/lab.tsx';
import { drawPatch } from './scenery/patches.tsx';
import { drawProp } from './scenery/props.tsx';
import { drawLowBuilding } from './scenery/roofs.tsx';
import { drawStreets } from './scenery/streets.tsx';

const SETTINGS: Readonly<Record<Terrain['setting'], Setting>> = {
  street: { drawGround: drawStreets, wall: '#303e5c', wallEdge: '#6479a3' },
  club: { drawGround: drawClub, wall: '#5d5590', wallEdge: '#a79fdc' },
  lab: { drawGround: drawLab, wall: '#5b6672', wallEdge: '#97a3ae' },
};

/** On a drawn board, two things may share a name or a place. */
function each<Item>(items: readonly Item[], draw: (item: Item) => ReactNode): ReactNode {
  return items.map((item, index) => <Fragment key={index}>{draw(item)}</Fragment>);
}

/** All that never changes, drawn in centimetres. Its decoration comes from the board's seed, so everyone sees the same. */
export const Scenery = memo(function Scenery({
  terrain,
  setting,
}: {
  terrain: Terrain;
  setting?: Setting;
}): ReactNode {
  const random = seededRandom(terrain.seed);
  const { drawGround, wall, wallEdge } = setting ?? SETTINGS[terrain.setting];
  const walls = terrain.walls.map(inCm).map(boxPath).join('');
  return (
    <g transform={`scale(${CM})`}>
      <defs>
        <GlowDefinitions />
      </defs>
      <svg width={terrain.width / CM} height={terrain.height / CM}>
        {terrain.drawn && !terrain.crossing ? <DrawnGround terrain={terrain} /> : drawGround(terrain, random)}
        {each(terrain.patches, (patch) => drawPatch(patch, random))}
        {each(terrain.buildings, (building) =>
          (building.roof ? drawLowBuilding : drawBuilding)(building, random),
        )}
        <path d={walls} transform="translate(.3 .35)" fill="#05080e" fillOpacity={0.55} />
        {/* The fill goes over the outline, which hides the joints between walls. */}
        <path d={walls} stroke={wallEdge} strokeWidth={0.12} />
        <path d={walls} fill={wall} />
        {terrain.drawn && drawLines(terrain.drawn, terrain.doors)}
        {each(terrain.props, (prop) => drawProp(prop, terrain.setting, random))}
      </svg>
    </g>
  );
});
