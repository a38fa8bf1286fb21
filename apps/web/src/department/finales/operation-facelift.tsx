import { range } from '@stakeout/rules/core';
import {
  DANCE_FLOOR,
  faceliftPlotOf,
  findModel,
  guestsInQuestion,
  guestsOf,
  guestsToQuestion,
  hallDoorway,
  inquiryOf,
  ROSTRUM,
  unmaskedChristian,
  type Board,
  type Suspect,
  type Terrain,
} from '@stakeout/rules/department';
import { centreOf, CM, ring, type Disc } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  boxPath,
  discPath,
  Glow,
  gridPath,
  inCm,
  inset,
  Lettering,
  LIGHTS,
  pointInCm,
  repeated,
} from '../board/scenery/drawing.tsx';
import type { FinaleLook } from './look.ts';

const GOLD = '#b58a4e';
const BUNTING = ['#b5495b', '#dfe3ec', '#4d74c4'];
const INK = '#0b101b';

function drawHall(terrain: Terrain): ReactNode {
  const size = terrain.width / CM;
  const [hall, floor, rostrum, door] = [
    { x: 0, y: 0, width: size, height: size },
    inCm(DANCE_FLOOR),
    inCm(ROSTRUM),
    inCm(hallDoorway(terrain)),
  ];
  const middle = centreOf(floor);
  const carpet = { x: door.x + 0.6, y: size - 11, width: door.width - 1.2, height: 11 };
  const diamonds = repeated(
    16 * 16,
    (n) => `M${(n % 16) * 3 + 1.5} ${Math.floor(n / 16) * 3 + 1}l.5.5l-.5.5l-.5-.5z`,
  );
  const parquet = range(0, 35)
    .filter((n) => (n + Math.floor(n / 6)) % 2 === 0)
    .map((n) =>
      boxPath({ x: floor.x + (n % 6) * 2, y: floor.y + Math.floor(n / 6) * 2, width: 2, height: 2 }),
    )
    .join('');
  return (
    <>
      <rect {...hall} fill="#171b30" />
      <path d={diamonds} fill="#222844" />
      <rect {...inset(hall, 3)} fill="none" stroke={GOLD} strokeOpacity={0.3} strokeWidth={0.12} />
      <rect {...carpet} fill="#4a1f2c" stroke={GOLD} strokeOpacity={0.6} strokeWidth={0.1} />
      <rect {...floor} fill="#33271f" stroke={GOLD} strokeWidth={0.14} />
      <path d={parquet} fill="#403024" />
      <path d={gridPath(floor, 2)} stroke="#211812" strokeWidth={0.05} />
      <Glow at={middle} light="amber" across={15} strength={0.24} />
      <path
        d={ring({ at: centreOf(DANCE_FLOOR), radius: 2 * CM }, 12)
          .map((at) => discPath(pointInCm(at), 0.11))
          .join('')}
        fill="#ffe0a8"
        fillOpacity={0.55}
      />
      <rect {...rostrum} fill="#20305c" stroke={GOLD} strokeWidth={0.12} />
      <Glow at={centreOf(rostrum)} light="moon" across={9} down={5} strength={0.3} />
      <Lettering
        at={{ ...centreOf(rostrum), y: rostrum.y + 2.5 }}
        text="A NEW FACE FOR CHICAGO"
        size={1.1}
        maxWidth={rostrum.width - 1}
        fill="#c9d3e4"
      />
      {BUNTING.map((fill, colour) => (
        <path
          key={fill}
          d={repeated(13, (flag) => `M${0.6 + (flag * 3 + colour) * 1.2} .5h1.1l-.55 1z`)}
          fill={fill}
          fillOpacity={0.8}
        />
      ))}
    </>
  );
}

function Doorway({ terrain }: { terrain: Terrain }): ReactNode {
  const door = inCm(hallDoorway(terrain));
  const middle = centreOf(door);
  return (
    <g transform={`scale(${CM})`}>
      <Glow at={{ ...middle, y: door.y - 1 }} light="mint" across={4} down={1.5} strength={0.35} />
      <rect {...door} y={door.y - 0.07} height={door.height + 0.13} fill="#4a1f2c" />
      <path
        d={`M${door.x} ${door.y}l.3-1.6M${door.x + door.width} ${door.y}l-.3-1.6`}
        stroke="#b79c74"
        strokeWidth={0.24}
        strokeLinecap="round"
      />
      <Lettering at={{ ...middle, y: door.y - 0.5 }} text="EXIT" size={1} fill={LIGHTS.mint} />
    </g>
  );
}

const MARKS = {
  cleared: { colour: LIGHTS.mint, emblem: 'M-3 0l2 2.5l4-5' },
  'ruled-out': { colour: '#8c9cb8', emblem: 'M-2.5-2.5l5 5m0-5l-5 5' },
  shortlisted: { colour: LIGHTS.amber, emblem: 'M0-3.5v4M0 3v.3' },
  answered: { colour: LIGHTS.amber, emblem: 'M-3 0l2 2.5l4-5' },
  christian: { colour: LIGHTS.coral, emblem: 'M0-3.5v4M0 3v.3' },
} as const;
type Mark = keyof typeof MARKS;

/** In a token's own units, 12 to a base's radius. */
function around({ at, radius }: Disc): string {
  return `translate(${at.x} ${at.y}) scale(${radius / 12})`;
}

/** Each has its own emblem as well as its own colour. */
function GuestMark({ guest, mark }: { guest: Suspect; mark: Mark }): ReactNode {
  const { colour, emblem } = MARKS[mark];
  const isSpotlit = mark !== 'cleared' && mark !== 'ruled-out';
  return (
    <g
      transform={around(guest)}
      stroke={colour}
      strokeLinecap="round"
      data-guest={guest.name}
      data-mark={mark}
    >
      {mark !== 'ruled-out' && (
        <circle r={isSpotlit ? 24 : 17} fill={colour} fillOpacity={0.16} strokeWidth={isSpotlit ? 2 : 1.2} />
      )}
      {/* The one corner that the token's own badges leave free. */}
      <g transform={`translate(${guest.facing > 270 ? -16 : 16} 15)`}>
        <circle r={6.5} fill={INK} strokeWidth={1.2} />
        <path d={emblem} fill="none" strokeWidth={1.7} />
      </g>
    </g>
  );
}

function markOf(board: Board, guest: Suspect): Mark | undefined {
  const isAmong = (guests: Suspect[]): boolean => guests.some(({ id }) => id === guest.id);
  if (!isAmong(guestsInQuestion(board))) return 'ruled-out';
  const isWaiting = isAmong(guestsToQuestion(board));
  if (inquiryOf(board) === 'shortlist') return isWaiting ? 'shortlisted' : 'answered';
  return isWaiting ? undefined : 'cleared';
}

function Secrets({ board }: { board: Board }): ReactNode {
  const plot = faceliftPlotOf(board);
  if (!plot || unmaskedChristian(board)) return null;
  return plot.shortlist.map((id) => {
    const [guest, isChristian] = [findModel(board, id), id === plot.christian];
    return (
      guest && (
        <g key={id} transform={around(guest)} data-secret={isChristian ? 'christian' : 'shortlist'}>
          <circle
            r={29}
            fill="none"
            stroke="var(--gm)"
            strokeWidth={isChristian ? 3 : 1.2}
            strokeDasharray={isChristian ? undefined : '4 4'}
          />
          {isChristian && <Lettering at={{ x: 0, y: 40 }} text="CHRISTIAN" size={13} fill="var(--gm)" />}
        </g>
      )
    );
  });
}

function HallPieces({ board }: { board: Board }): ReactNode {
  const christian = unmaskedChristian(board);
  return (
    <>
      <Doorway terrain={board.terrain} />
      {guestsOf(board).map((guest) => {
        const mark = markOf(board, guest);
        return mark && <GuestMark key={guest.id} guest={guest} mark={mark} />;
      })}
      {christian && christian.condition !== 'escaped' && <GuestMark guest={christian} mark="christian" />}
      <Secrets board={board} />
    </>
  );
}

export const operationFaceliftLook: FinaleLook = {
  setting: { drawGround: drawHall, wall: '#5d4334', wallEdge: GOLD },
  Pieces: HallPieces,
};
