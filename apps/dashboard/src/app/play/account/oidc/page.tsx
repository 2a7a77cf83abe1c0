'use client';

export { OidcPage as default } from '../../../../play/account/oidc-page';
