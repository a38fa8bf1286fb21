export {
  deductionDeadline,
  faceliftPlotOf,
  guestsInQuestion,
  guestsOf,
  guestsToQuestion,
  inquiryOf,
  unmaskedChristian,
} from './guest-list.ts';
export { DANCE_FLOOR, hallDoorway, ROSTRUM } from './hall.ts';
