import getStream from 'get-stream'
import { z } from 'zod'
import { endpointOf } from '../../client/endpoint.js'
import { ClientError, routeTo } from '../../client/errors.js'
import { fetchThrough } from '../../client/proxy.js'
import { proxyFor } from '../../client/proxy-choice.js'
import { SECOND } from '../../platform/clock.js'
import { reasonOf } from '../../platform/errors.js'
import { badUsage } from '../failure.js'
import { readText } from '../input/files.js'

const TIME_LIMIT = 10 * SECOND
const LONGEST_DOCUMENT = 256 * 1024

/** A jwks.json, or a guild.json, which also says whose the keys are. */
const published = z.object({ keys: z.array(z.looseObject({})).min(1), url: z.string().optional() })

export interface IssuerKeys extends z.output<typeof published> {
  source: string
}

function keysIn(text: string, source: string): IssuerKeys {
  try {
    return { ...published.parse(JSON.parse(text)), source }
  } catch {
    throw badUsage(`${source} holds no public keys. It must be a jwks.json or a guild.json.`)
  }
}

async function download(url: URL): Promise<string> {
  const proxy = proxyFor(url)
  const send = await fetchThrough(proxy)
  try {
    const response = await send(url, {
      redirect: 'error',
      signal: AbortSignal.timeout(TIME_LIMIT),
    })
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`)
    return await getStream(response.body, { maxBuffer: LONGEST_DOCUMENT })
  } catch (error) {
    throw new ClientError('NO_KEYS', `Cannot read ${routeTo(url.href, proxy)}: ${reasonOf(error)}.`)
  }
}

export async function readKeys(fileOrAddress: string): Promise<IssuerKeys> {
  const address = fileOrAddress.trim()
  if (!/^https?:\/\//i.test(address)) return keysIn(await readText(fileOrAddress), fileOrAddress)
  const endpoint = endpointOf(address)
  const given = new URL(address)
  const url = given.pathname.endsWith('.json')
    ? given
    : new URL('/.well-known/guild.json', endpoint)
  // Downloaded keys count only for the address that they came from, whatever the document claims.
  return { ...keysIn(await download(url), url.href), url: url.origin }
}
