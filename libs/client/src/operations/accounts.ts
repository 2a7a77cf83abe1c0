import { graphql } from '../generated';

export const Register = graphql(`
  mutation Register($email: String!, $password: String!, $name: String) {
    register(email: $email, password: $password, name: $name) {
      token
      account {
        id
        name
      }
    }
  }
`);

export const PlayAsGuest = graphql(`
  mutation PlayAsGuest($name: String) {
    playAsGuest(name: $name) {
      token
      account {
        id
        name
      }
    }
  }
`);

export const LogIn = graphql(`
  mutation LogIn($email: String!, $password: String!) {
    logIn(email: $email, password: $password) {
      token
      account {
        id
        name
      }
    }
  }
`);

export const LogOut = graphql(`
  mutation LogOut {
    logOut
  }
`);

export const Me = graphql(`
  query Me {
    me {
      id
      name
      email
      role
      guest
    }
  }
`);

export const CreateApiToken = graphql(`
  mutation CreateApiToken($name: String!, $days: Int) {
    createApiToken(name: $name, days: $days) {
      token
      apiToken {
        id
        name
        createdAt
        expiresAt
      }
    }
  }
`);

export const RevokeApiToken = graphql(`
  mutation RevokeApiToken($id: ID!, $commandId: ID) {
    revokeApiToken(id: $id, commandId: $commandId)
  }
`);
