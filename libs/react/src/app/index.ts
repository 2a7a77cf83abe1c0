// The part of `rollbook/react` that works in any React app. The rest needs the dashboard's styles and router.

export { api } from '../api/client';
export { useMutation, useQuery, useRefresh, useSubscription } from '../api/hooks';
export { RollbookProvider } from '../api/provider';
export { useSelection } from '../board/selection';
export { useAccount } from './use-account';
export { useLobby } from './use-lobby';
export { useMatch, type FollowedMatch } from './use-match';
