export { adminFeature, AdminModule } from './admin.feature';
export { Audit } from './audit';
export { Admin, ReasonedArgs } from './models';
