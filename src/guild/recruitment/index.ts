import './book.js'
