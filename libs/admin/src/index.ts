export { adminFeature, AdminModule } from './admin.feature';
export { Audit } from './audit';
export { Admin, ReasonArgs, ReasonedArgs, RoutineArgs } from './models';
