import { lookup } from 'node:dns/promises'
import type { Agent } from 'node:http'
import { BlockList, isIPv6 } from 'node:net'
import { useAgent } from 'request-filtering-agent'

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4'
}

function listOf(entries: string[]): BlockList {
  const list = new BlockList()
  for (const entry of entries) {
    const [address = '', prefix] = entry.split('/')
    if (prefix) list.addSubnet(address, Number(prefix), familyOf(address))
    else list.addAddress(address, familyOf(address))
  }
  return list
}

/**
 * Resolves the host, and returns those of its addresses that are allowed. The filter must be given
 * single addresses, because it compares them as text, and prints a stack trace whenever it checks
 * an address against a range of the other family.
 */
async function allowedAddressesOf(url: string, allowed: string[]): Promise<string[]> {
  if (allowed.length === 0) return []
  const list = listOf(allowed)
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '')
  const addresses = (await lookup(host, { all: true })).map((found) => found.address)
  return addresses.filter((address) => list.check(address, familyOf(address)))
}

/**
 * An agent that connects only to public and to allowed addresses. It checks the very address that
 * it connects to, so a name that changes its answer gains nothing.
 */
export async function filteringAgent(url: string, allowed: string[]): Promise<Agent> {
  return useAgent(url, { allowIPAddressList: await allowedAddressesOf(url, allowed) })
}

/** The filter's errors have no code, so they are recognised by their message. */
export function isRefusedAddress(error: unknown): boolean {
  return error instanceof Error && /^DNS lookup .* is not allowed\./.test(error.message)
}
