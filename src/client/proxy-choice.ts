import { ClientError } from './errors.js'

type Environment = Record<string, string | undefined>

const THIS_MACHINE = 'localhost 127.0.0.0/8 ::1 0.0.0.0 ::'

/** A blank variable counts as unset. The lower-case name wins, as it does for curl. */
function read(env: Environment, name: string): { variable: string; value: string } | undefined {
  return [name, name.toUpperCase()]
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? '' }))
    .find(({ value }) => value)
}

function isInRange(address: string, range: string): boolean {
  const { BlockList, isIP } = process.getBuiltinModule('node:net')
  const familyOf = (ip: string): 'ipv4' | 'ipv6' => (isIP(ip) === 4 ? 'ipv4' : 'ipv6')
  const [, start = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
  const mostBits = isIP(start) === 4 ? 32 : 128
  const prefix = Number(bits ?? mostBits)
  if (!isIP(start) || prefix > mostBits) return false
  const list = new BlockList()
  list.addSubnet(start, prefix, familyOf(start))
  return list.check(address, familyOf(address))
}

/** An entry is `*`, a name with its subdomains, an address or a range, and may end in a port. */
function covers(entry: string, target: URL): boolean {
  const [, given = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? []
  if (port && port !== (target.port || (target.protocol === 'https:' ? '443' : '80'))) return false
  const bare = (host: string): string => host.replace(/^\*?\.|\.$|[[\]]/g, '')
  const [name, host] = [bare(given), bare(target.hostname)]
  if (name === '*') return true
  const isAddress = /^[\d.]+$|:/.test(host)
  return isAddress ? isInRange(host, name) : `.${host}`.endsWith(`.${name}`)
}

function proxyUrl(value: string): URL | undefined {
  const url = URL.parse(value.includes('://') ? value : `http://${value}`)
  if (!url || !['http:', 'https:'].includes(url.protocol)) return undefined
  // A bare / ? or # in the password cuts it short, and its start would be printed as the address.
  const isCutShort = `${url.pathname}${url.search}${url.hash}`.includes('@')
  const hasBarePercent = /%(?![\da-f]{2})/i.test(`${url.username}:${url.password}`)
  return isCutShort || hasBarePercent ? undefined : url
}

/**
 * The proxy for an http or https address. There is none in a browser, for this machine, or under
 * `NO_PROXY`. It may hold a password, so a message names only its `origin`.
 */
export function proxyFor(
  address: string | URL,
  env: Environment = globalThis.process?.env ?? {},
): URL | undefined {
  const target = new URL(address)
  const setting = read(env, target.protocol === 'https:' ? 'https_proxy' : 'http_proxy')
  if (!setting) return undefined
  const direct = `${THIS_MACHINE} ${read(env, 'no_proxy')?.value ?? ''}`
  const entries = direct
    .normalize('NFKC')
    .toLowerCase()
    .match(/[^\s,;]+/g)
  if (entries?.some((entry) => covers(entry, target))) return undefined

  const { variable, value } = setting
  const url = proxyUrl(value)
  if (url) return url
  throw new ClientError(
    'BAD_URL',
    `${variable} must be an http or https address, like http://proxy.example.com:3128, with any password percent-encoded. Correct it, or add ${target.hostname} to NO_PROXY.`,
  )
}
