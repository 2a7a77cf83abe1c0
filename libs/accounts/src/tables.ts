import type { RowChange, Sql } from '@rollbook/event-store';

export type AccountTables = {
  texts: { id: string; author: string; text: string };
  claims: {
    id: string;
    kind: string;
    key: string;
    account: string;
    /** The id of the text as it was typed. */
    text: string;
    /** Null for all but a name. */
    skeleton: string | null;
    folded_skeleton: string | null;
    /** True for a name from before skeletons were compared, which may look like another name. */
    unchecked: boolean;
  };
  passwords: { id: string; hash: string; author: string };
  tokens: { hash: string; id: string; account: string; expires_at: number | null };
  grants: {
    /** The hash of the secret. */
    id: string;
    purpose: 'confirm' | 'reset' | 'link';
    account: string;
    /** The ids of the email's claim and of the password, as the account had them. */
    email: string | null;
    password: string | null;
    expires_at: number;
  };
  accounts: {
    id: string;
    position: number;
    registered_at: number;
    name_text: string;
    name_claim: string;
    email_text: string | null;
    email_confirmed: boolean;
    /** False while it may be a guest: it has set no password since it was made, and has linked no identity. */
    secured: boolean;
    admin: boolean;
  };
};

export const accountTables = (db: Sql) => db.withTables<AccountTables>();

export function newRow<Table extends keyof AccountTables>(table: Table, insert: AccountTables[Table]): RowChange {
  return { table, insert };
}
