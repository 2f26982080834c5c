#import "/text.typ": data, with-our-fonts, written

#include "/frame.typ"
#show: with-our-fonts
#set page(width: data.paper.width * 1pt, height: data.paper.height * 1pt, margin: 64pt)
#for passage in data.passages {
  heading(level: 3, written(passage.where))
  written(passage.text)
}
#for file in data.photos { image(file, width: 100%, height: 45%, fit: "contain") }
