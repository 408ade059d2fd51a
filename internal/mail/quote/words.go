package quote

import "strings"

// The words that mail clients put around a quotation. Shape finds most
// introductions; these settle the ones that have no date or address.

const (
	spacedVerbs = `wrote|writes|said|quoth|quoting|schrieb|schreibt|zitat|a écrit|escribió|escreveu|escriu|ha escrit|ha scritto|` +
		`schreef|geschreven|skrev|skriver|skrifaði|kirjoitti|kirjutas|napisał\(a\)|napisała?|pisze|napsal\(a\)|napsala?|` +
		`napísal\(a\)|írta|a scris|yazdı|έγραψε|написал\(а\)|написала?|написав|пишет|пише|menulis|đã viết|כתב|كتب|نوشت`
	unspacedVerbs = `写道|寫道|書きました|のメール|のメッセージ|작성|เขียนว่า`
)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for item := range strings.SplitSeq(list, ",") {
		set[strings.TrimSpace(item)] = true
	}
	return set
}

var banners = setOf(`original message, original message follows, original mail, original email, original,
	reply message, replied message, quoted message, previous message,
	forwarded message, forwarded mail, begin forwarded message, start of forwarded message,
	ursprüngliche nachricht, original-nachricht, originalnachricht, weitergeleitete nachricht,
	anfang der weitergeleiteten nachricht,
	message d'origine, message d’origine, message original, message transféré, début du message réexpédié,
	mensaje original, mensaje reenviado, inicio del mensaje reenviado, mensagem original, mensagem encaminhada,
	messaggio originale, messaggio inoltrato, inizio messaggio inoltrato, oorspronkelijk bericht, doorgestuurd bericht,
	ursprungligt meddelande, originalmeddelande, oprindelig meddelelse, opprinnelig melding, alkuperäinen viesti,
	oryginalna wiadomość, wiadomość oryginalna, původní zpráva, původní e-mail, eredeti üzenet, orijinal mesaj,
	исходное сообщение, пересылаемое сообщение, пересланное сообщение, αρχικό μήνυμα,
	原始邮件, 邮件原件, 转发的邮件, 原始郵件, 元のメッセージ, 転送メッセージ, 원본 메시지, 원본 메일`)

// Header labels, in lower case and without spaces.
var (
	fromLabels = setOf(`from, von, de, da, van, från, fra, frá, od, от, откого, від, lähettäjä, feladó, kimden, dela, από,
		saatja, nuo, odesílatel, odosielateľ, expeditor, nork, mula, kutoka, از, dari, từ, จาก, מאת, من, 发件人, 寄件者, 寄件人, 差出人, 送信者, 보낸사람`)
	otherLabels = setOf(`to, cc, bcc, sent, date, subject, reply-to,
		an, gesendet, datum, betreff, à, pour, envoyé, objet, sujet, para, enviado, enviadoel, enviada, enviadaem, fecha,
		asunto, assunto, a, data, inviato, oggetto, aan, verzonden, onderwerp, till, skickat, ämne, til, sendt, dato, emne,
		do, wysłano, temat, komu, odesláno, předmět, кому, отправлено, дата, тема, надіслано,
		trimis, către, subiect, saadetud, adressaat, teema, išsiųsta, kam, tema, nosūtīts, tēma, poslano, prima, za, zadeva, predmet, odoslané,
		изпратено, до, относно, elküldve, küldve, enviat, pera, dikirim, kepada, perihal, subjek, đãgửi, đến, tới, chủđề, στάλθηκε, tarih,
		נשלח, אל, נושא, تمالإرسال, إلى, الموضوع, ส่ง, ถึง, เรื่อง, viðtakandi, efni,
		vastaanottaja, lähetetty, aihe, címzett, tárgy, kime, konu, gönderildi, προς, θέμα,
		收件人, 发送时间, 日期, 主题, 收件者, 寄件日期, 主旨, 宛先, 送信日時, 件名, 받는사람, 보낸날짜, 제목`)
)
