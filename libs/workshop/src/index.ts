export { Refused } from './refused';
export { startWorkshop } from './start-workshop';
export type { SiteReport } from './web/site';
