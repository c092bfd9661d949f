properties: {speed: {maximum: 4}}
