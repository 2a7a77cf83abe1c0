import { mount } from './mount';
import { WorkshopPage } from './workshop-page';

mount(<WorkshopPage />);
