// Loaded before the built server, so that a test plays the same game each time. The product has no such switch.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { seededRandom } from '@stakeout/rules/core';

const random = seededRandom(Number(process.env.DICE_SEED));
const { randomInt } = crypto;
let loaded;
process.on('message', (face) => process.send((loaded = face)));
const die = (min, max) => (loaded ? Math.min(loaded, max) : random(min, max));
// Dice give both bounds. Ids give one, and stay truly random.
crypto.randomInt = (min, max) => (max === undefined ? randomInt(min) : die(min, max - 1));
syncBuiltinESMExports();
