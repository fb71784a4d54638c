import { Combobox, ComboboxItem, ComboboxPopover, useComboboxStore } from '@ariakit/react'
import { Users } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, type RefObject, useState } from 'react'
import { flushSync } from 'react-dom'
import { translated } from '../../language/language.js'
import { Avatar } from '../../ui/actor.js'
import { type Among, useCandidates } from './candidates.js'
import styles from './composer.module.css'
import { completeMention, type Mention, mentionAt, nameForEveryone } from './mentions.js'

const words = translated({
  en: {
    label: 'Message',
    placeholder: 'Write a message. @ mentions someone.',
    list: 'Mention',
    all: 'all',
    everyone: 'Everyone in the party',
  },
  zh: {
    label: '消息内容',
    placeholder: '输入消息，用 @ 提及对方',
    list: '提及',
    all: '所有人',
    everyone: '小队全体成员',
  },
})

/**
 * Safari ends an input method's composition before it reports the key that ended it. Only this key
 * code then shows that the key belonged to the input method.
 */
const IME_KEY_CODE = 229

/** A keyboard on the screen has no Shift+Enter, so there Enter begins a line. */
const touchOnly = matchMedia('(hover: none) and (pointer: coarse)')

interface MessageBoxProps {
  box: RefObject<HTMLTextAreaElement | null>
  text: string
  among: Among
  offersEveryone: boolean
  onChange: (text: string) => void
  onEnter: () => void
}

/** A text area that completes mentions. */
export function MessageBox(props: MessageBoxProps): ReactNode {
  const { box, text, among, offersEveryone, onChange, onEnter } = props
  const [mention, setMention] = useState<Mention>()
  const typed = text ? mention?.typed : undefined
  const { candidates } = useCandidates(typed, among)
  const mayCallAll = offersEveryone && among !== 'guild' && typed !== undefined
  const everyone = mayCallAll ? nameForEveryone(typed, among, words.all) : undefined
  const options = candidates.map((actor) => ({
    handle: actor.handle,
    name: actor.displayName,
    icon: <Avatar actor={actor} />,
  }))
  if (everyone) {
    // The option for everyone comes last until it is typed out, so that Enter after "@a" does not
    // call everyone.
    const place = typed?.length === everyone.length ? 0 : options.length
    options.splice(place, 0, { handle: everyone, name: words.everyone, icon: <Users /> })
  }
  const isOpen = options.length > 0
  const store = useComboboxStore({
    open: isOpen,
    setOpen: (open) => open || setMention(undefined),
    placement: 'top-start',
    includesBaseElement: false,
  })

  function complete(handle: string): void {
    if (!mention) return
    const completed = completeMention(text, mention, handle)
    flushSync(() => {
      setMention(undefined)
      onChange(completed.text)
    })
    box.current?.setSelectionRange(completed.caret, completed.caret)
  }

  function onKeyDown(event: KeyboardEvent): void {
    // oxlint-disable-next-line typescript/no-deprecated -- see IME_KEY_CODE
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) {
      // The key belongs to the input method, so the combobox must not take it either.
      event.stopPropagation()
      return
    }
    if (event.shiftKey || (event.key !== 'Enter' && event.key !== 'Tab')) return
    const active = store.item(store.getState().activeId)?.value
    const chosen = options.find(({ handle }) => handle === active) ?? options[0]
    if (!chosen && (event.key === 'Tab' || touchOnly.matches)) return
    event.preventDefault()
    event.stopPropagation()
    if (chosen) complete(chosen.handle)
    else onEnter()
  }

  return (
    <>
      <Combobox
        store={store}
        autoSelect
        value={text}
        aria-label={words.label}
        placeholder={words.placeholder}
        className={styles.box}
        showOnClick={false}
        showOnChange={false}
        showOnKeyPress={false}
        setValueOnChange={false}
        setValueOnClick={false}
        moveOnKeyPress={isOpen}
        onKeyDownCapture={onKeyDown}
        render={
          <textarea
            ref={box}
            rows={1}
            onChange={({ target }) => {
              onChange(target.value)
              setMention(mentionAt(target.value, target.selectionStart))
            }}
            onSelect={({ currentTarget: { value, selectionStart } }) =>
              // Moving the caret may end a mention, but only typing begins one.
              setMention((open) => open && mentionAt(value, selectionStart))
            }
          />
        }
      />
      <ComboboxPopover
        store={store}
        aria-label={words.list}
        gutter={8}
        unmountOnHide
        className={styles.mentions}
      >
        {options.map(({ handle, name, icon }) => (
          <ComboboxItem
            key={handle}
            value={handle}
            focusOnHover
            setValueOnClick={false}
            selectValueOnClick={false}
            className={styles.mention}
            onClick={() => complete(handle)}
          >
            {icon}
            <bdi className="clip">{name}</bdi>
            <span className="muted clip">@{handle}</span>
          </ComboboxItem>
        ))}
      </ComboboxPopover>
    </>
  )
}
