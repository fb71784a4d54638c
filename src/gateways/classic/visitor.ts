import type { IncomingMessage } from 'node:http'
import type { Visitor } from '../../api/in-process.js'

/** The token in a request's header. One of another form is passed on whole, for the guild to refuse. */
export function headerToken({ headers }: IncomingMessage): string | undefined {
  return headers.authorization?.replace(/^\s*bearer\s+/i, '').trim() || undefined
}

export function visitorOf(request: IncomingMessage, token: string | undefined): Visitor {
  return { request, authorization: token && `Bearer ${token}`, looksOn: true }
}
