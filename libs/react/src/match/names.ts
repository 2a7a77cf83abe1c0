export interface NamedSeat {
  readonly index: number;
  readonly account?: { readonly name: string } | null;
}

export function nameIn({ index, account }: NamedSeat): string {
  return account?.name ?? `Bot ${index + 1}`;
}
