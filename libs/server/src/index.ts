export { auditStore } from './audit/audit-store';
export type { Finding } from './audit/finding';
export { LIMITS, POINTS } from './limits/limits';
export { createLogger } from './logger';
export { makeAdmin } from './make-admin';
export { ROLES, startServer, type Role, type Server, type ServerPlan } from './server';
export { readSettings, warningsAbout, type Settings } from './settings';
export { layoutOf, openDatabase, openStorage, type Layout, type Storage, type StoragePlan } from './storage';
