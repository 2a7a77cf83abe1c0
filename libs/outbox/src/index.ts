export type { Letter } from './mail/letter';
export { Mailer, type MailerPlan, type MailKind, type NewMail } from './mail/mailer';
export { MESSAGE_STATES, outboxTable, type MessageRow, type MessageState } from './message';
export type { NewMessage, Outcome, Receiver } from './message';
export { Outbox, type Backlog } from './outbox';
export { outboxFeature } from './outbox.feature';
