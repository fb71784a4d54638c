import { GraphQLError, Kind } from 'graphql'
import { z } from 'zod'
import { Prisma } from '../../platform/database/models.js'
import { builder } from './builder.js'

const isoDateTime = z.iso.datetime({ offset: true })
const SPELLED_TIME =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T\s]+(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?\s*(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/

function parseDateTime(value: unknown): Date {
  const spelled = typeof value === 'string' ? value.normalize('NFKC').trim().toUpperCase() : ''
  const parts = SPELLED_TIME.exec(spelled)
  if (!parts) {
    throw new GraphQLError(
      'A DateTime needs a date with the year first, a time and a time zone, such as 2030-12-31T18:00:00+08:00.',
    )
  }
  const [, year, ...rest] = parts
  const [month, day, hour, minute] = rest.slice(0, 4).map((part) => part.padStart(2, '0'))
  const [seconds = ':00', zoneHours = '+00', zoneMinutes = '00'] = rest.slice(4)
  const iso = `${year}-${month}-${day}T${hour}:${minute}${seconds}${zoneHours}:${zoneMinutes}`
  const time = new Date(iso)
  const inRange = time.getTime() >= 0 && time.getUTCFullYear() <= 9999
  if (!isoDateTime.safeParse(iso).success || !inRange) {
    throw new GraphQLError('A DateTime must be a real date and time, from 1970 to 9999.')
  }
  return time
}

builder.scalarType('DateTime', {
  description:
    'An instant in ISO 8601. Written in UTC; any time zone is accepted, but one is needed.',
  serialize: (time) => time.toISOString(),
  parseValue: parseDateTime,
})

function parseDecimal(value: unknown): string {
  if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) {
    return new Prisma.Decimal(value).toFixed()
  }
  const digits = typeof value === 'string' ? value.normalize('NFKC').trim() : ''
  if (!/^-?\d{1,40}(\.\d{1,40})?$/.test(digits)) {
    throw new GraphQLError(
      'A Decimal is a string of digits with an optional point, such as "5000.25". A comma could mean thousands or decimals, so leave it out.',
    )
  }
  return new Prisma.Decimal(digits).toFixed()
}

builder.scalarType('Decimal', {
  description: 'An exact number. Written as a string; a number is accepted too.',
  serialize: (digits) => digits,
  parseValue: parseDecimal,
  // Read from the literal's text, since a double would round it.
  parseLiteral(node) {
    const hasText = node.kind === Kind.INT || node.kind === Kind.FLOAT || node.kind === Kind.STRING
    return parseDecimal(hasText ? node.value : undefined)
  },
})
