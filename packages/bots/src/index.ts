export type { Bot } from './bot.ts';
export { departmentBot } from './department/index.ts';
export { simulate } from './simulate.ts';
