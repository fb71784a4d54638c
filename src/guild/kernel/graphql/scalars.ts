import { GraphQLError, Kind, type ValueNode } from 'graphql'
import { z } from 'zod'
import { Prisma } from '../../../platform/database/models.js'
import { builder } from './builder.js'

/** Narrows full-width characters. NFKC would go further, and turn 10² into 102. */
function asTyped(value: unknown): string {
  if (typeof value !== 'string') return ''
  return value.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim()
}

/** Reads a literal from its text, since a double would round it, and says where a bad one stands. */
function fromLiteral<T>(parse: (value: unknown) => T): (node: ValueNode) => T {
  return (node) => {
    const hasText = node.kind === Kind.INT || node.kind === Kind.FLOAT || node.kind === Kind.STRING
    try {
      return parse(hasText ? node.value : undefined)
    } catch (error) {
      throw error instanceof GraphQLError ? new GraphQLError(error.message, { nodes: node }) : error
    }
  }
}

const isoDateTime = z.iso.datetime({ offset: true })
const DATE = String.raw`(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?:日\s*|[T\s]+)`
const TIME = String.raw`(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?`
const ZONE = String.raw`(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])(\d\d?)(?::?(\d\d))?)`
const SPELLED_TIME = new RegExp(String.raw`^${DATE}${TIME}\s*${ZONE}$`)

function parseDateTime(value: unknown): Date {
  const parts = SPELLED_TIME.exec(asTyped(value).toUpperCase())
  if (!parts) {
    throw new GraphQLError(
      'A DateTime needs a date with the year first, a time and a time zone, such as 2030-12-31T18:00:00+08:00.',
    )
  }
  const [, year, ...rest] = parts
  const [month, day, hour, minute] = rest.slice(0, 4).map((part) => part.padStart(2, '0'))
  const [seconds = ':00', sign = '+', zoneHours = '0', zoneMinutes = '00'] = rest.slice(4)
  const zone = `${sign}${zoneHours.padStart(2, '0')}:${zoneMinutes}`
  const iso = `${year}-${month}-${day}T${hour}:${minute}${seconds}${zone}`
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
  parseLiteral: fromLiteral(parseDateTime),
})

/** A JSON number with more digits than this may already have been rounded. */
const EXACT_DIGITS = 15

function parseDecimal(value: unknown): string {
  if (typeof value === 'number') {
    const number = new Prisma.Decimal(value)
    if (number.precision(true) <= EXACT_DIGITS) return number.toFixed()
    throw new GraphQLError(
      `A Decimal of more than ${EXACT_DIGITS} digits must be sent as a string.`,
    )
  }
  const digits = asTyped(value)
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
  parseLiteral: fromLiteral(parseDecimal),
})
