export { notificationsFeature, NotificationsModule } from './notifications.feature';
export { Notifier } from './notifier';
