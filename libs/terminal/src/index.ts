export { playInTerminal } from './play';
