// Jest alone, with no install or build: `node tools/jest/run.js libs/lobbies`.
import { jest } from './jest.js';

process.exitCode = jest(process.argv.slice(2)) ? 0 : 1;
