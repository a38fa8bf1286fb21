import { setup } from 'xstate';

type SessionEvent = {
  type: 'outfit' | 'open-story' | 'narrate' | 'start-fight' | 'lay-board' | 'end-scene' | 'close-story';
};

/** A pen-and-paper game. A `fight` has no board; it and a `board` run on the mission and round machines. */
export const sessionMachine = setup({ types: { events: {} as SessionEvent } }).createMachine({
  id: 'department-session',
  initial: 'lobby',
  context: {},
  states: {
    lobby: { on: { outfit: { target: 'lobby' }, 'open-story': 'story' } },
    story: {
      on: {
        narrate: { target: 'story' },
        'start-fight': 'fight',
        'lay-board': 'board',
        'close-story': 'lobby',
      },
    },
    fight: { on: { 'end-scene': 'story' } },
    board: { on: { 'end-scene': 'story' } },
  },
});
