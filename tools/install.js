import { install } from './set-up.js';

install();
