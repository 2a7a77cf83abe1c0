/** Of an HTTP body, and of a message on a socket. */
export const MAX_REQUEST_BYTES = 256 * 1024;
