import type { Audience } from '../core/index.ts';
import { modelOf } from './board.ts';
import { isSecret, teamOf, type ModelId } from './cast/models.ts';
import { who, type Tone } from './events.ts';
import type { BoardPlay } from './play.ts';
import { membersOf } from './teams/match.ts';

/** Whatever involves a hidden suspect is the GM's alone. A hidden rival's own team hears of them too. */
export function audienceFor(play: BoardPlay, ...involved: readonly ModelId[]): Audience {
  const { match } = play.world;
  const unseen = involved.map((id) => modelOf(play.world, id)).filter(isSecret);
  if (unseen.length === 0) return 'everyone';
  const [team, ...others] = new Set(unseen.map(teamOf));
  if (!match || !team || others.length > 0) return 'gm';
  const rivals = match.teams.filter((each) => each !== team);
  return {
    characters: membersOf(match, team),
    unless: rivals.flatMap((each) => membersOf(match, each)),
    gm: true,
  };
}

/** Logs "<name> <text>" as a consequence of the current action. */
export function tell(play: BoardPlay, id: ModelId, text: string, tone: Tone = 'plain'): void {
  play.emit(audienceFor(play, id), {
    type: 'outcome',
    text: `${modelOf(play.world, id).name} ${text}`,
    tone,
  });
}

/** Logs "<name> <text>" as the start of something new. */
export function announce(play: BoardPlay, id: ModelId, text: string): void {
  play.emit(audienceFor(play, id), { type: 'action', who: who(modelOf(play.world, id)), text });
}
