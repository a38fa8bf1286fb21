export type { Bot } from './bot.ts';
export { departmentBot } from './department/index.ts';
export { simulate } from './simulate.ts';
export { section9Bot } from './section9/index.ts';
export { findPartner } from './partners.ts';
