import { writeFileSync } from 'node:fs'
import { printSchema } from 'graphql'
import { schema } from '../src/api/schema.js'
import { packageFile } from '../src/platform/package-files.js'

writeFileSync(packageFile('schema.graphql'), `${printSchema(schema)}\n`)
