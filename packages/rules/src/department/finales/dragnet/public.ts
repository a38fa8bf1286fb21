export { lurkerOf } from './net.ts';
