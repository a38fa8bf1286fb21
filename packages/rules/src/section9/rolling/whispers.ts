import { askAll, must, range, sum, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { GM_ONLY, note, onlyTo, tell, type Witness } from '../narration.ts';
import { agrees, toPrompt, type Choice, type PromptBody } from './prompts.ts';
import { agents, change, figureOf, pilotOf, type Figure, type World, type WorldPlay } from '../world.ts';
import { isDead } from '../combat/wounds.ts';

export function points(count: number): string {
  return `${count} Ghost-Whisper${count === 1 ? '' : 's'}`;
}

/** NPCs have no points (R11). A puppet spends its hacker's (R55). */
export function purseOf(world: World, figure: Figure): Figure | undefined {
  const pilot = pilotOf(world, figure);
  return pilot.kind === 'agent' ? pilot : undefined;
}

function donorsTo(world: World, payer: Figure): Figure[] {
  return agents(world).filter(
    (agent) => agent.id !== payer.id && !isDead(agent) && agent.whispers + agent.secretlySpent > 0,
  );
}

/** The most that a spend could cost, with what teammates seem to have. Asking them would give a secret spend away. */
export function mostToSpend(world: World, figure: Figure, secret = false): number {
  const purse = purseOf(world, figure);
  if (!purse) return 0;
  // A puppeteer's teammates may not know whose body they are in.
  const alone = secret || purse.id !== figure.id;
  return (
    purse.whispers +
    (alone ? 0 : sum(donorsTo(world, purse).map((agent) => agent.whispers + agent.secretlySpent)))
  );
}

/** Marks a choice with its price, and says when the team would have to chip in. */
export function priced(world: World, figure: Figure, cost: number, choice: Choice): Choice {
  const short = cost - (purseOf(world, figure)?.whispers ?? 0);
  return { ...choice, cost, ...(short > 0 && { warning: `Asks the team for ${short}` }) };
}

/** Ghost-Whispers: Spending. What the payer lacks is asked of every teammate at once, and each must agree (R10). */
export function* pay(
  play: WorldPlay,
  id: FigureId,
  cost: number,
  purpose: string,
  secret = false,
): Procedure<boolean> {
  const figure = figureOf(play.world, id);
  const payer = purseOf(play.world, figure);
  if (!payer || cost > mostToSpend(play.world, figure, secret)) return false;
  const gifts = cost > payer.whispers ? yield* collect(play, payer, cost - payer.whispers, purpose) : [];
  const own = cost - sum(gifts.map(([, given]) => given));
  // Points may have gone elsewhere while the question was open.
  const shares = [[payer.id, own] as const, ...gifts].filter(([, share]) => share > 0);
  if (shares.some(([giver, share]) => figureOf(play.world, giver).whispers < share)) {
    tell(
      play,
      payer.id,
      `cannot raise ${points(cost)}.`,
      'plain',
      onlyTo(...agents(play.world).map((agent) => agent.id)),
    );
    return false;
  }
  const hush = secret || (payer.id !== id && figure.kind === 'agent');
  const witness: Witness = hush ? onlyTo(payer.id) : ({ gm, agent }) => gm || agent !== undefined;
  for (const [giver, share] of shares) {
    const { whispers, secretlySpent } = figureOf(play.world, giver);
    change(play, giver, { whispers: whispers - share, secretlySpent: secretlySpent + (hush ? share : 0) });
    tell(
      play,
      giver,
      giver === payer.id ? `spends ${points(share)} ${purpose}.` : `gives ${points(share)}.`,
      'plain',
      witness,
    );
  }
  return true;
}

/** The part of a request for points that changes as teammates give. */
export function poolRequest(
  payer: FigureId,
  short: number,
  purpose: string,
): Pick<PromptBody, 'detail' | 'pool' | 'awaited'> {
  return {
    pool: { short, purpose },
    detail: `They are ${short} short, ${purpose}. Nothing is spent unless the team makes it up.`,
    awaited: { by: payer, what: `the team to give ${points(short)}` },
  };
}

export function giftIn(answer: string): number {
  return Number(answer.slice('give-'.length));
}

function* collect(
  play: WorldPlay,
  payer: Figure,
  short: number,
  purpose: string,
): Procedure<(readonly [FigureId, number])[]> {
  const donors = donorsTo(play.world, payer);
  const answers = yield* askAll(
    donors.map(({ id, whispers }) => {
      const gifts = range(1, Math.min(whispers, short)).map((cost): [string, Choice] => [
        `give-${cost}`,
        { label: `Give ${points(cost)}` },
      ]);
      // The empty toggles make even someone with nothing left answer, so that a secret spend does not show.
      return toPrompt({
        id: 'pool',
        of: id,
        title: `${payer.name} asks for Ghost-Whispers`,
        ...poolRequest(payer.id, short, purpose),
        choices: { 'give-0': { label: 'Keep mine' }, ...Object.fromEntries(gifts) },
        fallback: 'give-0',
        toggles: [],
      });
    }),
  );
  let left = short;
  return donors.map(({ id }, index) => {
    const given = Math.min(left, giftIn(must(answers[index])));
    left -= given;
    return [id, given] as const;
  });
}

/** Ghost-Whispers: the GM's awards. */
export function award(play: WorldPlay, id: FigureId, count: number): void {
  change(play, id, { whispers: figureOf(play.world, id).whispers + count });
  tell(play, id, `is awarded ${points(count)}.`, 'good');
}

/** Ghost-Whispers: Spending. The GM names the price of bending the story, and the player takes it or leaves it. */
export function* bargain(play: WorldPlay, id: FigureId, price: number, edit: string): Procedure {
  const accepts = yield* agrees(
    'bargain',
    id,
    `Alter reality for ${points(price)}?`,
    edit,
    `Pay ${price}`,
    'Leave it',
  );
  if (accepts && (yield* pay(play, id, price, 'to alter reality'))) note(play, edit, undefined, 'good');
  else tell(play, id, 'does not pay the price.', 'plain', GM_ONLY);
}
