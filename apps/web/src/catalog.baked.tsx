import { STANDING_TOPICS as DEPARTMENT } from '@stakeout/engine/department';
import {
  MAP_TITLES,
  STANDING_TOPICS as SECTION9,
  STARTER_MISSION_ID,
  STARTER_MISSION_TITLE,
} from '@stakeout/engine/section9/public';
import { MISSIONS } from '@stakeout/rules/department';

// What the shell says about the games, worked out by the build so that it loads the rules of neither.

export const STANDING_TOPICS = { department: DEPARTMENT, section9: SECTION9 };

export const DEPARTMENT_MISSIONS = MISSIONS.map(({ id, title }) => ({ name: title, setup: { mission: id } }));

export const SECTION9_OPENINGS = [
  { name: `${STARTER_MISSION_TITLE} (starter mission)`, setup: { mission: STARTER_MISSION_ID } },
  { name: 'Your own missions', setup: {} },
  ...Object.entries(MAP_TITLES).map(([map, title]) => ({ name: `${title} (map only)`, setup: { map } })),
];

// These live beside their schemas, so importing them directly would load Zod.
export { SESSION_LIMITS } from '@stakeout/engine/department';
export { LONGEST } from '@stakeout/engine/section9/public';
export { BACKDROP_WIDTH, BOUNDARIES, HANDOUT_LIMITS, LONGEST_BOUNDARY } from '@stakeout/engine/table';
