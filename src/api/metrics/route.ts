import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { RequestHandler } from 'express'
import type { Guild } from '../../guild/kernel/guild.js'
import { Unauthenticated } from '../../guild/kernel/refusal.js'
import { sha256 } from '../../platform/hash.js'
import type { Settings } from '../../platform/settings.js'
import { checkHostAndOrigin, staysOnThisMachine } from '../addresses.js'
import { requestError } from '../errors.js'
import { backlogGauges } from './backlog.js'

function bears(request: IncomingMessage, token: string): boolean {
  const given = /^bearer\s+(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? ''
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(token)))
}

function checkScraper(settings: Settings, request: IncomingMessage): void {
  const token = settings.GUILD_METRICS_TOKEN
  if (token) {
    // Host is not checked, since a scraper may know this server by any name.
    if (bears(request, token)) return
    throw new Unauthenticated('Send GUILD_METRICS_TOKEN as "Authorization: Bearer <token>".')
  }
  if (!staysOnThisMachine(settings, request)) {
    const message = 'Others can reach this guild, so its metrics are off. Set GUILD_METRICS_TOKEN.'
    throw requestError('FORBIDDEN', message, 403)
  }
  checkHostAndOrigin(settings, request)
}

/** Answers a scrape in Prometheus's text format. */
export function metricsRoute(guild: Guild, settings: Settings): RequestHandler {
  const { registry } = guild.metrics
  const readBacklog = backlogGauges(guild)
  return async (request, response) => {
    checkScraper(settings, request)
    await readBacklog()
    const text = await registry.metrics()
    response.set({ 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(text)
  }
}
