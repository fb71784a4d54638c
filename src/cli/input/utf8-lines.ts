import { isUtf8 } from 'node:buffer'

const LINE_FEED = 0x0a

/** Passes on each line that is UTF-8, and gives any other to `refuse`. It ends at a line that is too long. */
export async function* utf8Lines(
  input: AsyncIterable<Buffer>,
  mostBytes: number,
  refuse: (line: Buffer) => void,
): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = []
  let bytes = 0
  for await (const chunk of input) {
    let rest = chunk
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      const line = Buffer.concat([...pieces, rest.subarray(0, end + 1)])
      if (isUtf8(line)) yield line
      else refuse(line)
      pieces = []
      bytes = 0
      rest = rest.subarray(end + 1)
    }
    pieces.push(rest)
    bytes += rest.length
    if (bytes > mostBytes) throw new Error(`A line of input is longer than ${mostBytes} bytes.`)
  }
}
