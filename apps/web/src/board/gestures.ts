import type { Gesture, Pointing } from '@stakeout/engine/table';
import type { SeenGesture } from '@stakeout/protocol';
import type { Point } from '@stakeout/rules/geometry';
import { useEffect, useRef, useState } from 'react';
import { seatsInOrder, useTable } from '../shell/table/table.ts';

const PING_MS = 3000;
/** With a ruler and a plan both moving, this stays inside the server's allowance. */
const SHARE_EVERY_MS = 120;

export interface ShownGesture {
  readonly key: string;
  /** Its sender's. */
  readonly name: string;
  readonly gesture: Pointing;
}

interface Held extends Omit<ShownGesture, 'name'> {
  readonly from: string;
  readonly connection: number;
}

let pings = 0;

function hold(
  held: readonly Held[],
  { from, gesture }: SeenGesture,
  key: string,
  connection: number,
): Held[] {
  const others = held.filter((each) => each.key !== key);
  return gesture.kind === 'withdraw' ? others : [...others, { key, from, gesture, connection }];
}

/** What everybody is pointing at, and a way to ping. A replay has neither. */
export function useGestures(): { shown: ShownGesture[]; ping: ((at: Point) => void) | undefined } {
  const { pointer, snapshot, me, connection, viewAs } = useTable();
  const [held, setHeld] = useState<readonly Held[]>([]);
  useEffect(() => pointer?.onGesture((seen) => show(seen, connection, setHeld)), [pointer, connection]);

  async function ping(at: Point): Promise<void> {
    const gesture = { kind: 'ping', at } as const;
    if ((await pointer?.point(gesture))?.ok) show({ from: me.id, gesture }, connection, setHeld);
  }

  return {
    shown: held.flatMap(({ key, from, gesture, connection: heardOn }) => {
      const sender = snapshot.seats[from];
      return sender?.online && heardOn === connection ? [{ key, name: sender.name, gesture }] : [];
    }),
    ping: pointer && !viewAs?.seat ? (at) => void ping(at) : undefined,
  };
}

function show(
  seen: SeenGesture,
  connection: number,
  setHeld: (change: (held: readonly Held[]) => Held[]) => void,
): void {
  const { from, gesture } = seen;
  const key =
    gesture.kind === 'ping'
      ? `ping ${(pings += 1)}`
      : `${gesture.kind === 'withdraw' ? gesture.what : gesture.kind} ${from}`;
  setHeld((held) => hold(held, seen, key, connection));
  if (gesture.kind === 'ping')
    setTimeout(() => setHeld((held) => held.filter((each) => each.key !== key)), PING_MS);
}

/** Shows the others a ruler or a plan for as long as there is one, and again to whoever arrives. */
export function useShared<Kind extends 'ruler' | 'plan'>(
  what: Kind,
  gesture: Extract<Pointing, { kind: Kind }> | undefined,
): void {
  const { pointer, snapshot, connection } = useTable();
  const lastSentAt = useRef(0);
  const json = gesture && JSON.stringify(gesture);
  const isShared = json !== undefined;
  const company = `${connection} ${seatsInOrder(snapshot).filter(({ online }) => online).length}`;
  useEffect(() => {
    if (json === undefined) return undefined;
    const timer = setTimeout(
      () => {
        lastSentAt.current = performance.now();
        void pointer?.point(JSON.parse(json) as Gesture);
      },
      lastSentAt.current + SHARE_EVERY_MS - performance.now(),
    );
    return () => clearTimeout(timer);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a change of company sends it again
  }, [pointer, json, company]);
  useEffect(
    () => (isShared ? () => void pointer?.point({ kind: 'withdraw', what }) : undefined),
    [pointer, what, isShared],
  );
}
