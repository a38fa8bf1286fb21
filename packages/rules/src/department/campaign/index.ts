export * from './bump-tables.ts';
export * from './careers.ts';
export * from './case.ts';
export * from './experience.ts';
export * from './hearings.ts';
export * from './post-battle.ts';
export * from './station.ts';
export {
  answersAt,
  answersFrom,
  RECIPES,
  yieldsOfMajor,
  type RecipeId,
  type StationAction,
} from './station-actions.ts';
export * from './turns.ts';
