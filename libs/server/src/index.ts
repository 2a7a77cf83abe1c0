export { createLogger } from './logger';
export { ROLES, startServer, type Role, type Server, type ServerPlan } from './server';
export { readSettings, type Settings } from './settings';
export { openStorage, type Storage, type StoragePlan } from './storage';
