import { useGuild } from '../../support/guild.js'
import { BEYOND_SAMPLE } from '../../support/scenarios/index.js'
import { testIdempotency } from './idempotency-cases.js'

testIdempotency(useGuild(), BEYOND_SAMPLE)
