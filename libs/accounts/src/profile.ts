import { Field, ID, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime } from '@rollbook/api';

export const Role = { PLAYER: 'PLAYER', ADMIN: 'ADMIN' } as const;
registerEnumType(Role, {
  name: 'Role',
  description: 'What an account may do.',
  valuesMap: { PLAYER: { description: 'Plays.' }, ADMIN: { description: 'Plays, and runs the service.' } },
});

/** An account as the API shows it. */
@ObjectType('Account', { description: 'Someone who plays.' })
@Access('anyone')
export class Profile {
  @Field(() => ID, { description: 'Never changes.' })
  id!: string;

  @Field(() => String, { description: 'The display name, which no newer name may equal or look like.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'Null for anyone but the owner and admins.' })
  @Access('owner')
  email!: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Whether a link that was mailed to its address has been used. Null for anyone but the owner and admins.',
  })
  @Access('owner')
  emailConfirmed!: boolean;

  @Field(() => Boolean, { description: 'Whether it is a guest, which has not registered yet.' })
  guest!: boolean;

  @Field(() => Role, { nullable: true, description: 'Null for anyone but the owner and admins.' })
  @Access('owner')
  role!: keyof typeof Role;

  @Field(() => DateTime, { description: 'When the account was made.' })
  registeredAt!: number;
}

export const ProfileConnection = connectionOf(Profile, 'Account');

@ObjectType({ description: 'A new token, and whose it is.' })
@Access('anyone')
export class SignIn {
  @Field(() => String, {
    description: 'Send it as "Authorization: Bearer <token>". It lasts 30 days, and a guest\'s for good.',
  })
  token!: string;

  @Field(() => Profile, { description: 'The account that is now logged in.' })
  account!: Profile;
}
