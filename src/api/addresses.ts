import type { IncomingMessage } from 'node:http'
import { isIP, isIPv6 } from 'node:net'
import { LRUCache } from 'lru-cache'
import type { Admission } from '../guild/kernel/request.js'
import type { Settings } from '../platform/settings.js'
import { requestError } from './errors.js'

// This file holds the decisions that depend on where a request comes from, and on which name it
// used for the guild.

const PROXY_HEADERS = [
  'forwarded',
  'via',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
]

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'))
}

/** Whether the request must have come from this machine, as far as the guild can tell. */
export function staysOnThisMachine(settings: Settings, request?: IncomingMessage): boolean {
  const forwarded = PROXY_HEADERS.some((header) => request?.headers[header] !== undefined)
  return isLoopback(settings.HOST) && !settings.GUILD_PUBLIC_URL && !forwarded
}

/** Admission is open by default only for a trial on one machine. */
export function admissionOf(settings: Settings, request?: IncomingMessage): Admission {
  if (settings.GUILD_ADMISSION) return settings.GUILD_ADMISSION
  return !settings.DATABASE_URL && staysOnThisMachine(settings, request) ? 'open' : 'invite'
}

/** The URL of a server that listens on this host and port, as seen from its own machine. */
export function localUrl(listensOn: string, port: number): string {
  const host = listensOn === '0.0.0.0' || listensOn === '::' ? 'localhost' : listensOn
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}

type HostAndOrigin = Pick<URL, 'hostname' | 'origin'>

/** Parsed URLs are cached, because nearly every request names the same few addresses. */
const addresses = new LRUCache<string, HostAndOrigin>({ max: 100 })

function addressOf(url: string): HostAndOrigin | undefined {
  const known = addresses.get(url)
  if (known || !URL.canParse(url)) return known
  const { hostname, origin } = new URL(url)
  addresses.set(url, { hostname, origin })
  return { hostname, origin }
}

function requestedUrl(request: IncomingMessage): HostAndOrigin | undefined {
  return addressOf(`http://${request.headers.host ?? ''}`)
}

/** The guild's address as this caller reaches it. */
export function guildUrl(settings: Settings, request: IncomingMessage): string {
  return settings.GUILD_PUBLIC_URL ?? requestedUrl(request)?.origin ?? ''
}

/**
 * Keeps web pages away from a guild that they could otherwise reach from a visitor's machine. A page
 * can rebind only a name of its own, so an IP address is always a safe Host.
 */
export function checkHostAndOrigin(settings: Settings, request: IncomingMessage): void {
  const { GUILD_PUBLIC_URL: publicUrl, GUILD_ALLOWED_ORIGINS: allowed } = settings
  const origins = publicUrl ? [publicUrl, ...allowed] : allowed
  const names = [
    'localhost',
    settings.HOST,
    ...origins.map((origin) => addressOf(origin)?.hostname),
  ]

  const url = requestedUrl(request)
  if (!url || !(names.includes(url.hostname) || isIP(url.hostname.replace(/^\[|\]$/g, '')))) {
    const message =
      'This guild does not answer to that host name. Set GUILD_PUBLIC_URL to the address that others use.'
    throw requestError('FORBIDDEN', message, 403)
  }
  const { origin } = request.headers
  if (origin !== undefined && origin !== url.origin && !origins.includes(origin)) {
    const message =
      'Pages from that origin may not use this guild. Add it to GUILD_ALLOWED_ORIGINS.'
    throw requestError('FORBIDDEN', message, 403)
  }
}
