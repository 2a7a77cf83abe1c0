export { backUp } from './back-up';
export { appliedMigrations } from './catalogue';
export { BadBackup, rowsIn, type BackupHeader } from './format';
export { BackupReader } from './reader';
export { restore, StoreNotEmpty } from './restore';
export { inLongTransaction } from './transaction';
