import { refuse, type Refusal } from '../../core/index.ts';
import { EVIDENCE, findModel, modelOf, type Board, type EvidenceType } from '../board.ts';
import type { ModelId } from '../cast/models.ts';
import { change, type BoardPlay } from '../play.ts';
import { announce } from '../telling.ts';

/** A number that the GM sets by hand, at any table. */
export type Override = { readonly value: number } & (
  | { readonly what: 'vitality' | 'iap'; readonly model: ModelId }
  | { readonly what: 'budget' | EvidenceType }
);

export function overrideProblem(board: Board, override: Override): Refusal | undefined {
  if (!('model' in override)) return undefined;
  const model = findModel(board, override.model);
  if (!model || model.condition === 'escaped') return refuse('No such model is in the scene.');
  if (override.what === 'iap') return model.side === 'police' ? undefined : refuse('Only officers have IAP.');
  const most = model.profile.vitality;
  return override.value > most ? refuse(`${model.name} has at most ${most} Vitality.`) : undefined;
}

/** Any Vitality at all gets a fallen model up again. */
export function applyOverride(play: BoardPlay, override: Override): void {
  const { what, value } = override;
  if ('model' in override) {
    const { id, condition } = modelOf(play.world, override.model);
    const rises = what === 'vitality' && value > 0 && (condition === 'knocked-out' || condition === 'dead');
    change(play, id, { [what]: value, ...(rises && { condition: 'standing' }) });
    const number = `${value} ${what === 'iap' ? 'IAP' : 'Vitality'}`;
    return announce(play, id, `${rises ? 'is back up, and ' : ''}has ${number}, by the GM’s word.`);
  }
  const kind = override.what;
  play.edit((board) => void (kind === 'budget' ? (board.budget = value) : (board.evidence[kind] = value)));
  const name = kind === 'budget' ? 'the Budget' : `${EVIDENCE[kind]} evidence`;
  return play.emit('everyone', { type: 'outcome', text: `The GM sets ${name} to ${value}.`, tone: 'plain' });
}
