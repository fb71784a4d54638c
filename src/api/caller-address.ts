import type { IncomingMessage } from 'node:http'
import { BlockList, type IPVersion, isIP, isIPv4, SocketAddress } from 'node:net'
import type { Logger } from '../platform/logger.js'

function familyOf(address: string): IPVersion {
  return isIPv4(address) ? 'ipv4' : 'ipv6'
}

function listOf(ranges: readonly string[]): BlockList {
  const list = new BlockList()
  for (const range of ranges) {
    const [address = '', bits] = range.split('/')
    if (bits) list.addSubnet(address, Number(bits), familyOf(address))
    else list.addAddress(address, familyOf(address))
  }
  return list
}

/** An address in its one usual spelling, or undefined if it is none. Some proxies add the port. */
function readAddress(text: string): string | undefined {
  const withPort = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text)
  const address = (withPort?.[1] ?? withPort?.[2] ?? text).replace(/%.*/, '')
  if (!isIP(address)) return undefined
  if (isIPv4(address)) return address
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '')
}

/** One IPv6 caller has a whole /64 network to choose its address from. */
function networkOf(address: string): string {
  if (!address.includes(':')) return address
  const [before = [], after = []] = address.split('::').map((part) => part.match(/[^:]+/g) ?? [])
  const zeros = Array<string>(8 - before.length - after.length).fill('0')
  return `${[...before, ...zeros, ...after].slice(0, 4).join(':')}::/64`
}

export type AddressOf = (request: IncomingMessage) => string

/**
 * Tells callers without a token apart. Each proxy adds its own peer to the end of X-Forwarded-For, so
 * the header is read from its end, and only for as long as a trusted proxy wrote the entry.
 */
export function callerAddresses(trustedProxies: readonly string[], logger: Logger): AddressOf {
  const trusted = listOf(trustedProxies)
  const isTrusted = (address: string): boolean => trusted.check(address, familyOf(address))
  let hasWarned = false

  return ({ socket, headers }) => {
    let address = readAddress(socket.remoteAddress ?? '')
    if (!address) return ''
    const forwarded = headers['x-forwarded-for']?.toString().split(',') ?? []
    if (forwarded.length > 0 && !hasWarned && !isTrusted(address)) {
      hasWarned = true
      const advice =
        'ignoring X-Forwarded-For; if this peer is your proxy, add it to GUILD_TRUSTED_PROXIES'
      logger.warn({ peer: address }, advice)
    }
    for (const entry of forwarded.toReversed()) {
      const earlier = readAddress(entry.trim())
      if (!earlier || !isTrusted(address)) break
      address = earlier
    }
    return networkOf(address)
  }
}
