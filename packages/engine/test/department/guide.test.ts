import { expect, it } from 'vitest';
import { afterMission, startBriefing } from '../../src/department/briefing.ts';
import { BriefingRoom } from './briefing-room.ts';
import { openCase } from './campaign/case-room.ts';

const GUIDED = { guided: true, mode: 'mission', mission: 'grass-the-neighborhood' };
const guided = () =>
  new BriefingRoom().send({ type: 'choose-mode', mode: 'competitive' }).send({ type: 'choose-guide' });

it('the guide brings the first mission, whatever was chosen before', () => {
  expect(guided().briefing).toMatchObject(GUIDED);
  expect(startBriefing({ guided: true, mode: 'campaign', mission: 'the-nightclub' })).toMatchObject(GUIDED);
});

it('the guided mission goes out exactly as the plain one does', () => {
  expect(guided().order).toEqual(new BriefingRoom().order);
});

it('the guide lasts one mission, or until something else is chosen', () => {
  expect(afterMission(guided().briefing).guided).toBeUndefined();
  expect(guided().send({ type: 'choose-mode', mode: 'mission' }).briefing.guided).toBeUndefined();
  expect(guided().send({ type: 'choose-mission', mission: 'the-nightclub' }).briefing.guided).toBeUndefined();
});

it('the guide cannot take over an open case', () => {
  expect(() => openCase().send('host', { type: 'choose-guide' })).toThrow('A case is open');
});
